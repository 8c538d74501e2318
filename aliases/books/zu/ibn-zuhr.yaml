- id: al-taysir-fi-al-mudawat
  name:
    ar: التيسير في المداواة والتدبير
    en: al-Taysir fi al-Mudawat wa-l-Tadbir
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/627
      for:
        - name
        - author
    - work: kahhala
      at: 6/182
      for:
        - author
  review:
    status: model-labelled

- id: al-iqtisad-fi-islah-al-anfus-wa-l-ajsad
  name:
    ar: الاقتصاد في إصلاح الأنفس والأجساد
    en: al-Iqtisad fi Islah al-Anfus wa-l-Ajsad
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 6/182
      for:
        - name
        - author
  review:
    status: model-labelled
