- id: ayyam-al-arab-fi-al-jahiliyya
  name:
    ar: أيام العرب في الجاهلية
    en: Ayyam al-Arab fi al-Jahiliyya
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 8/244
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qisas-al-quran-muhammad-ahmad-jad-al-mawla
  name:
    ar: قصص القرآن لمحمد أحمد جاد المولى
    en: Qisas al-Qur'an li-Muhammad Ahmad Jad al-Mawla
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/244
      for:
        - name
        - author
  review:
    status: model-labelled
