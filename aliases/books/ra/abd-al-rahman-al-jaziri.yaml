- id: al-fiqh-ala-al-madhahib-al-arbaa
  name:
    ar: الفقه على المذاهب الأربعة
    en: al-Fiqh ala al-Madhahib al-Arba'a
    translit: al-Fiqh ʻalá al-madhāhib al-arbaʻah
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-title:
      - Islamic Jurisprudence According to the Four Sunni Schools
    english-gloss:
      - Jurisprudence according to the Four Schools
  translations:
    - language: tr
      title: Dört Mezhebe Göre İslâm Fıkhı
    - language: id
      title: Fikih Empat Madzhab
  editions:
    - shamela: 9849
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
      volumes: 5
  sources:
    - work: kahhala
      at: 5/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-akhlaq-al-diniyya-wa-l-hikam-al-shariyya
  name:
    ar: الأخلاق الدينية والحكم الشرعية
    en: al-Akhlaq al-Diniyya wa-l-Hikam al-Shar'iyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adillat-al-yaqin
  name:
    ar: أدلة اليقين
    en: Adillat al-Yaqin
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/186
      for:
        - name
        - author
  review:
    status: model-labelled
