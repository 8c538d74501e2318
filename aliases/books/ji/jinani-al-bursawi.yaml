- id: diwan-jinani-al-bursawi
  name:
    ar: ديوان جناني البرسوي
    en: Diwan Jinani al-Bursawi
    translit: Dīwān Jinānī al-Bursawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: cinani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyad-al-jinan-li-jinani-al-bursawi
  name:
    ar: رياض الجنان لجناني البرسوي
    en: Riyad al-Jinan li-Jinani al-Bursawi
    translit: Riyāḍ al-jinān li-Jinānī al-Bursawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: cinani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badai-al-athar-jinani-al-bursawi
  name:
    ar: بدائع الآثار لجناني البرسوي
    en: Bada'i al-Athar li-Jinani al-Bursawi
  language: ota
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/276
      for:
        - name
        - author
    - work: hadiyya
      at: 2/437
      for:
        - name
        - author
    - work: kashf
      at: 1/229
      for:
        - name
        - author
    - work: idah
      at: 1/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-qulub-jinani-al-bursawi
  name:
    ar: جلاء القلوب لجناني البرسوي
    en: Jala al-Qulub li-Jinani al-Bursawi
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/437
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/364
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
