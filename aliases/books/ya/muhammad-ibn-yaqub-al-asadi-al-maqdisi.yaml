- id: al-durr-al-nadid
  name:
    ar: الدر النضيد في زوائد القصيد
    en: al-Durr al-Nadid fi Zawa'id al-Qasid
    translit: al-Durr al-naḍīd fī zawāʼid al-Qaṣīd
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/156
      for:
        - name
        - author
    - work: kahhala
      at: 12/117
      for:
        - name
        - author
  review:
    status: model-labelled
