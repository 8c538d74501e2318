- id: al-muntakhab-al-husami
  name:
    ar: المنتخب في أصول المذهب
    en: al-Muntakhab fi Usul al-Madhhab
    translit: al-Muntakhab fī uṣūl al-madhhab
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الحسامي
      - المنتخب الحسامي
  sources:
    - work: kashf
      at: 2/1848
      for:
        - name
        - author
  review:
    status: model-labelled
