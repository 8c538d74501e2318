- id: huruf-al-quran-ibrahim-ibn-muhammad-ibn-sadan
  name:
    ar: حروف القرآن لإبراهيم بن محمد بن سعدان
    en: Huruf al-Qur'an li-Ibrahim ibn Muhammad ibn Sa'dan
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/94
      for:
        - name
        - author
    - work: hadiyya
      at: 1/3
      for:
        - name
        - author
    - work: idah
      at: 1/401
      for:
        - name
        - author
  review:
    status: model-labelled
