- id: kifayat-al-murid-ahmad-duhman
  name:
    ar: كفاية المريد لأحمد دهمان
    en: Kifayat al-Murid li-Ahmad Duhman
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 1/214
      for:
        - name
        - author
  review:
    status: model-labelled
