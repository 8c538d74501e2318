- names:
    - الأشباه والنظائر
    - al-Ashbah wa al-Naza'ir
  type: book
  ask:
    - al-ashbah-wa-al-nazair-al-suyuti
    - al-ashbah-wa-al-nazair-ibn-nujaym
    - al-ashbah-wa-al-nazair-al-subki
    - al-ashbah-wa-al-nazair-ibn-al-mulaqqin

- names:
    - الأسامي والكنى
    - al-Asami wa al-Kuna
  type: book
  ask:
    - al-asami-wa-al-kuna-al-hakim
    - al-asami-wa-al-kuna-ahmad-ibn-hanbal

- names:
    - أشراط الساعة
    - Ashrat al-Sa'a
  type: book
  ask:
    - ashrat-al-saa-yusuf-al-wabil
    - ashrat-al-saa-abd-allah-ibn-sulayman-al-ghufayli

- names:
    - الأشربة
    - al-Ashriba
  type: book
  ask:
    - al-ashriba-ibn-qutayba
    - al-ashriba-ahmad-ibn-hanbal
