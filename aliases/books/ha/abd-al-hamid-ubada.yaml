- id: al-iqd-al-lami-abd-al-hamid-ubada
  name:
    ar: العقد اللامع لعبد الحميد عبادة
    en: al-Iqd al-Lami li-Abd al-Hamid Ubada
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 5/100
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mandai-aw-al-sabia-al-aqdamun
  name:
    ar: مندائي أو الصابئة الأقدمون
    en: Manda'i aw al-Sabi'a al-Aqdamun
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 5/100
      for:
        - author
  review:
    status: model-labelled
