- id: rijal-al-khaqani
  name:
    ar: رجال الخاقاني
    en: Rijal al-Khaqani
    translit: Rijāl al-Khāqānī
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1334CaliKhaqani.Rijal
  sources:
    - work: openiti
      at: 1334CaliKhaqani.Rijal
      for:
        - name
        - author
  review:
    status: model-labelled
