- id: unmudhaj-al-haqq-al-mubin
  name:
    ar: أنموذج الحق المبين
    en: Unmudhaj al-Haqq al-Mubin
    translit: Unmūdhaj al-ḥaqq al-mubīn
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/131
      for:
        - name
        - author
  review:
    status: model-labelled
