/** @type {typeof import("../en/progress.js").default} */
export default {
  // The campaign
  world0: "花园",
  world1: "环礁",
  world2: "星云",
  world3: "古城",
  world4: "采石场",
  level: "第 {0} 关",
  levelOf: "第 {0} 关，共 {1} 关",
  allCleared: "{0} 关全部通关",
  nextLevel: "下一关",
  tryCampaign: "试试闯关",
  noMedal: "没有奖牌",
  bronze: "铜牌",
  silver: "银牌",
  gold: "金牌",
  conceded: "对手吃到的豆子",
  altered: "规则被改过，本局不计成绩。",

  // The ladder
  against: "你对战{0}",
  nextRival: "下一位：{0}",
  allBeaten: "已击败所有对手",
  tryLadder: "试试对决",
  ladderHint: "你每吃一颗，对手就变长，直到它撞死。赢下比赛就能挑战下一位。",
  record: "{0} 胜 {1} 负",

  // The daily challenge
  calendar: "日历",
  calendarHint: "补玩以前的挑战",
  earlierMonth: "上个月",
  laterMonth: "下个月",
  streak: "连续 {0} 天",
  noStreak: "还没有连续纪录",
  streakHint: "当天过关才算连续。每天 UTC 零点更新。",

  // Races and best results
  newBeans: "换一批豆子",
  splits: "每五颗豆子与最佳成绩的差距",
  splitIs: "与最佳成绩相差 {0} 秒",
  bestTimes: "最快用时",
  bestLengths: "最长的蛇",
  noScores: "玩一局单人游戏，最高分就会显示在这里。",

  // Challenges: {0} is who sent it, and {1} their result
  challengeFriend: "挑战朋友",
  sendBack: "回敬对方",
  aFriend: "你的朋友",
  "challenge-open": "{0}：{1}。你能超过吗？",
  "challenge-ahead": "你赢了！{0}：{1}",
  "challenge-level": "打平！{0}：{1}",
  "challenge-behind": "{0} 仍然领先：{1}",
  toBeat: "要超过的长度：{0}",
  withPilot: "{0}（电脑代玩过）",
  sameBeans: "你们的豆子位置相同。",
  dare: "你能超过吗？",
  dareSameBeans: "同样的豆子，你能超过吗？",
};
