- id: al-durr-al-farid-wa-bayt-al-qasid
  name:
    ar: الدر الفريد وبيت القصيد
    en: al-Durr al-Farid wa-Bayt al-Qasid
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 20762
  ids:
    openiti: 0710IbnAydamurMustacsimi.DurrFarid
  sources:
    - work: idah
      at: 1/447
      for:
        - name
        - author
    - work: hadiyya
      at: 2/138
      for:
        - name
        - author
  review:
    status: model-labelled
