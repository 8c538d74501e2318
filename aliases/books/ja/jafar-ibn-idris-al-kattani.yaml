- id: al-riyad-al-rayyaniyya
  name:
    ar: الرياض الريانية في الشعبة الكتانية
    en: al-Riyad al-Rayyaniyya fi al-Shu'ba al-Kattaniyya
    translit: al-Riyāḍ al-rayyānīyah fī al-shuʻbah al-Kattānīyah
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 3/133
      for:
        - name
        - author
  review:
    status: model-labelled
