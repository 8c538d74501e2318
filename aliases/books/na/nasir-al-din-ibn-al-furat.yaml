- id: tarikh-al-duwal-wa-al-muluk
  name:
    ar: تاريخ الدول والملوك
    en: Tarikh al-Duwal wa-l-Muluk
    translit: Tārīkh al-duwal wa-al-mulūk
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - تاريخ ابن الفرات
  ids:
    openiti: 0807IbnFurat.TarikhDuwal
  sources:
    - work: openiti
      at: 0807IbnFurat.TarikhDuwal
      for:
        - name
        - author
  review:
    status: model-labelled
