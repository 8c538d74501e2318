- id: hamlah-i-haydari
  name:
    ar: حمله حيدري
    en: Hamlah-i Haydari
    translit: Ḥamlah-i Ḥaydarī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20001
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
