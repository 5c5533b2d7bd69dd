//! A limit on how much of something is held at once, in all and by each address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crosstail::internal::net::Refusal;

use super::{ClientIp, lock};

struct Ledger {
    most_in_all: usize,
    most_for_each: usize,
    in_all: usize,
    by_address: HashMap<ClientIp, usize>,
}

pub struct Quota(Arc<Mutex<Ledger>>);

/// An amount of a [`Quota`], which dropping gives back.
pub struct Permit {
    holder: Option<ClientIp>,
    amount: usize,
    ledger: Arc<Mutex<Ledger>>,
}

impl Quota {
    pub fn new(most_in_all: usize, most_for_each: usize) -> Self {
        let ledger = Ledger { most_in_all, most_for_each, in_all: 0, by_address: HashMap::new() };
        Self(Arc::new(Mutex::new(ledger)))
    }

    /// A permit for nothing so far. Without a `holder`, only the limit in all applies.
    pub fn permit(&self, holder: Option<ClientIp>) -> Permit {
        Permit { holder, amount: 0, ledger: self.0.clone() }
    }

    /// A permit for one.
    pub fn take(&self, holder: Option<ClientIp>) -> Result<Permit, Refusal> {
        let mut permit = self.permit(holder);
        permit.resize(1).map(|()| permit)
    }

    pub fn in_use(&self) -> usize {
        lock(&self.0).in_all
    }
}

impl Permit {
    /// Changes the amount, or else leaves it as it is. Less is always granted.
    pub fn resize(&mut self, amount: usize) -> Result<(), Refusal> {
        if amount == self.amount {
            return Ok(());
        }
        let mut ledger = lock(&self.ledger);
        let in_all = ledger.in_all - self.amount + amount;
        if in_all > ledger.most_in_all {
            return Err(Refusal::Busy);
        }
        if let Some(address) = self.holder {
            match ledger.by_address.get(&address).unwrap_or(&0) - self.amount + amount {
                0 => ledger.by_address.remove(&address),
                held if held > ledger.most_for_each => return Err(Refusal::Quota),
                held => ledger.by_address.insert(address, held),
            };
        }
        (ledger.in_all, self.amount) = (in_all, amount);
        Ok(())
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let _ = self.resize(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_permit_grows_up_to_either_limit_and_gives_all_back() {
        let quota = Quota::new(10, 6);
        let permit = |address: [u8; 4]| quota.permit(Some(ClientIp::new(address.into())));
        let [mut first, mut second, mut other] = [[1; 4], [1; 4], [2; 4]].map(permit);
        assert_eq!([first.resize(4), second.resize(3)], [Ok(()), Err(Refusal::Quota)]);
        assert_eq!([second.resize(2), other.resize(5)], [Ok(()), Err(Refusal::Busy)]);
        assert_eq!([first.resize(1), other.resize(5)], [Ok(()), Ok(())]);
        assert_eq!(quota.in_use(), 8);
        drop([first, second, other]);
        assert_eq!((quota.in_use(), lock(&quota.0).by_address.len()), (0, 0));
    }
}
