- id: al-ashiq-wa-al-mashuq-li-abi-al-anbas-al-saymari
  name:
    ar: العاشق والمعشوق لأبي العنبس الصيمري
    en: al-Ashiq wa-l-Ma'shuq li-Abi al-Anbas al-Saymari
    translit: al-ʻĀshiq wa-al-maʻshūq li-Abī al-ʻAnbas al-Ṣaymarī
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/19
      for:
        - name
        - author
    - work: idah
      at: 2/312
      for:
        - name
        - author
    - work: kahhala
      at: 9/38
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asl-al-usul-fi-khawass-al-nujum
  name:
    ar: أصل الأصول في خواص النجوم
    en: Asl al-Usul fi Khawass al-Nujum
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/38
      for:
        - name
        - author
    - work: kashf
      at: 1/107-108
      for:
        - name
        - author
    - work: idah
      at: 1/91
      for:
        - author
      says:
        name: اصل الأصول
  review:
    status: model-labelled

- id: kitab-al-dawlatayn-fi-tafdil-al-khilafatayn
  name:
    ar: كتاب الدولتين في تفضيل الخلافتين
    en: Kitab al-Dawlatayn fi Tafdil al-Khilafatayn
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 9/38
      for:
        - name
        - author
    - work: hadiyya
      at: 2/19
      for:
        - name
        - author
    - work: idah
      at: 2/296
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masawi-al-awamm-wa-akhbar-al-sifla-al-aghtam
  name:
    ar: مساوئ العوام وأخبار السفلة الأغتام
    en: Masawi al-Awamm wa-Akhbar al-Sifla al-Aghtam
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/19
      for:
        - name
        - author
    - work: idah
      at: 2/473
      for:
        - name
        - author
  review:
    status: model-labelled
