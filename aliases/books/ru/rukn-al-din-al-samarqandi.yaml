- id: al-aqida-al-rukniyya
  name:
    ar: العقيدة الركنية في شرح لا إله إلا الله محمد رسول الله
    en: al-Aqida al-Rukniyya fi Sharh La Ilaha Illa Allah Muhammad Rasul Allah
    translit: al-ʻAqīdah al-Ruknīyah fī sharḥ Lā ilāha illā Allāh Muḥammad rasūl Allāh
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: semerkandi-ubeydullah-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
