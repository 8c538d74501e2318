- names:
    - العقائد الإسلامية
    - al-Aqa'id al-Islamiyya
  type: book
  ask:
    - al-aqaid-al-islamiyya-sayyid-sabiq
    - al-aqaid-al-islamiyya-ibn-badis

- names:
    - عقيدة أهل السنة في الصحابة
    - Aqidat Ahl al-Sunna fi al-Sahaba
  type: book
  ask:
    - aqidat-ahl-al-sunna-fi-al-sahaba-nasir-ibn-ali-aid-hasan-al-shaykh
    - aqidat-ahl-al-sunna-fi-al-sahaba-abd-al-muhsin-al-abbad
