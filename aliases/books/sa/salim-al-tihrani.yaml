- id: qada-va-qadar-li-salim-al-tihrani
  name:
    ar: قضا وقدر لسليم الطهراني
    en: Qada va Qadar li-Salim al-Tihrani
    translit: Qaḍā va qadar li-Salīm al-Ṭihrānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20057
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: diwan-salim-al-tihrani
  name:
    ar: ديوان سليم الطهراني
    en: Diwan Salim al-Tihrani
    translit: Dīwān Salīm al-Ṭihrānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20624
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
