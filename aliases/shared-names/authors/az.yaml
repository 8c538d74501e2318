- names:
    - الأزهري
    - al-Azhari
  type: author
  ask:
    - abu-mansur-al-azhari
    - khalid-al-azhari
    - salih-al-abi-al-azhari

- names:
    - محمد بن عبد الله بن أحمد
  type: author
  ask:
    - al-azraqi
    - al-tumurtashi
