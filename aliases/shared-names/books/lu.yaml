- names:
    - اللباب
    - al-Lubab
  type: book
  ask:
    - al-lubab-fi-sharh-al-kitab
    - al-lubab-fi-tahdhib-al-ansab
    - al-lubab-fi-ulum-al-kitab
    - al-lubab-al-mahamili

- names:
    - اللمع
    - al-Luma
  type: book
  ask:
    - al-luma-fi-usul-al-fiqh
    - al-luma-fi-al-tasawwuf
    - al-luma-ibn-jinni
    - al-luma-al-ashari

- names:
    - لباب الآداب
    - Lubab al-Adab
  type: book
  ask:
    - lubab-al-adab-usama-ibn-munqidh
    - lubab-al-adab-abu-mansur-al-thaalibi
