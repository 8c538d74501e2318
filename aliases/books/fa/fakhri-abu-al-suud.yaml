- id: al-thawra-al-urabiyya-fakhri-abu-al-suud
  name:
    ar: الثورة العرابية لفخري أبو السعود
    en: al-Thawra al-Urabiyya li-Fakhri Abu al-Su'ud
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 8/56
      for:
        - name
        - author
  review:
    status: model-labelled
