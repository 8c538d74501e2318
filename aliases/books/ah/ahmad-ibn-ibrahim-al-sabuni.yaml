- id: tarikh-hamat
  name:
    ar: تاريخ حماة
    en: Tarikh Hamat
    translit: Tārīkh Ḥamāh
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1334AhmadIbnIbrahimSabuni.TarikhHama
  sources:
    - work: openiti
      at: 1334AhmadIbnIbrahimSabuni.TarikhHama
      for:
        - name
        - author
  review:
    status: model-labelled
