- id: maani-al-quran-salama-ibn-asim
  name:
    ar: معاني القرآن لسلمة بن عاصم
    en: Ma'ani al-Qur'an li-Salama ibn Asim
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 4/240
      for:
        - name
        - author
    - work: hadiyya
      at: 1/395
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-salama-ibn-asim
  name:
    ar: غريب الحديث لسلمة بن عاصم
    en: Gharib al-Hadith li-Salama ibn Asim
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 4/240
      for:
        - name
        - author
    - work: hadiyya
      at: 1/395
      for:
        - name
        - author
  review:
    status: model-labelled
