// The campaign, the ladder, the daily challenge, races and challenges.

export default {
  // The campaign
  world0: "Garden",
  world1: "Lagoon",
  world2: "Nebula",
  world3: "Old Town",
  world4: "Quarry",
  level: "Level {0}",
  levelOf: "Level {0} of {1}",
  allCleared: "All {0} levels cleared",
  nextLevel: "Next level",
  tryCampaign: "Try the campaign",
  noMedal: "No medal",
  bronze: "Bronze",
  silver: "Silver",
  gold: "Gold",
  conceded: "Beans that the rival ate",
  "forfeit-pilot": "A pilot has played, so this earns nothing.",
  "forfeit-replay": "This was played on from a replay, so it earns nothing.",
  "forfeit-altered": "A rule was changed, so this earns nothing.",
  eased: "Eased",
  easedHint: "Played at an easier pace, which has its own bests.",
  withEase: "{0}, at an easier pace",
  "answer-ahead": "I win! You had {0}.",
  "answer-level": "A tie! You had {0} too.",
  "answer-behind": "You still lead, with {0}.",
  quoted: "“{0}”",

  // The ladder
  against: "You against {0}",
  nextRival: "Next: {0}",
  allBeaten: "Every rival beaten",
  tryLadder: "Duel a rival",
  ladderHint: "Eat, and your rival grows until it crashes. Win a match to meet the next.",
  record: "Won {0}, lost {1}",

  // The daily challenge
  calendar: "Calendar",
  calendarHint: "Play an earlier day",
  earlierMonth: "Earlier month",
  laterMonth: "Later month",
  streak: "{0}-day streak",
  noStreak: "No streak yet",
  streakHint: "Clear a challenge on its own day to keep the streak. A new one comes at midnight.",

  // Races and best results
  newBeans: "New beans",
  splits: "Every five beans, against your best",
  splitIs: "{0} s against your best",
  bestTimes: "Best times",
  bestLengths: "Longest snakes",
  noScores: "Play alone, and your best scores will be here.",

  // Challenges: {0} is who sent it, and {1} their result
  challengeFriend: "Challenge a friend",
  sendBack: "Send your answer",
  aFriend: "Your friend",
  "challenge-open": "{0}: {1}. Can you beat it?",
  "challenge-ahead": "You win! {0}: {1}",
  "challenge-level": "A tie! {0}: {1}",
  "challenge-behind": "{0} still leads: {1}",
  toBeat: "Length to beat: {0}",
  withPilot: "{0}, with a pilot's help",
  sameBeans: "You get the same beans.",
  dare: "Can you beat it?",
  dareSameBeans: "Can you beat it, on the same beans?",
};
