- id: al-arbaun-al-buldaniyya-sharaf-al-din-al-wani
  name:
    ar: الأربعون البلدانية لشرف الدين الواني
    en: al-Arba'un al-Buldaniyya li-Sharaf al-Din al-Wani
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/107
      for:
        - name
        - author
    - work: hadiyya
      at: 1/465
      for:
        - author
  review:
    status: model-labelled
