- id: al-intisar-al-munbi
  name:
    ar: الانتصار المنبي عن فضل المتنبي
    en: al-Intisar al-Munbi an Fadl al-Mutanabbi
    translit: al-Intiṣār al-munbī ʻan faḍl al-Mutanabbī
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/234
      for:
        - name
        - author
  review:
    status: model-labelled
