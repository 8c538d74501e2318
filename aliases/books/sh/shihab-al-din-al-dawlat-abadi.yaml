- id: al-bahr-al-mawwaj
  name:
    ar: البحر المواج
    en: al-Bahr al-Mawwaj
    translit: al-Baḥr al-mawwāj
  language: fa
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: idah
      at: 1/166
      for:
        - name
        - author
    - work: kahhala
      at: 1/245
      for:
        - name
        - author
    - work: fihrist
      at: work_4610
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-irshad-fi-al-nahw-li-shihab-al-din-al-dawlat-abadi
  name:
    ar: الإرشاد في النحو لشهاب الدين الدولت آبادي
    en: al-Irshad fi al-Nahw li-Shihab al-Din al-Dawlat Abadi
    translit: al-Irshād fī al-naḥw li-Shihāb al-Dīn al-Dawlat Ābādī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: kahhala
      at: 4/309
      for:
        - name
        - author
    - work: tdv
      at: devletabadi
      for:
        - name
        - author
  review:
    status: model-labelled
