- id: dhirwat-al-multaqat
  name:
    ar: ذروة الملتقط
    en: Dhirwat al-Multaqat
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/110
      for:
        - name
        - author
    - work: kashf
      at: 1/826
      for:
        - name
        - author
  review:
    status: model-labelled
