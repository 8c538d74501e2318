- names:
    - أخبار مكة
    - Akhbar Makka
  type: book
  ask:
    - akhbar-makka-al-azraqi
    - akhbar-makka-al-fakihi
