- id: al-tashabuh-abu-al-amaythal-al-arabi
  name:
    ar: التشابه لأبي العميثل الأعرابي
    en: al-Tashabuh li-Abi al-Amaythal al-A'rabi
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 6/52
      for:
        - name
        - author
    - work: kashf
      at: 1/408
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-abyat-al-saira-abu-al-amaythal-al-arabi
  name:
    ar: الأبيات السائرة لأبي العميثل الأعرابي
    en: al-Abyat al-Sa'ira li-Abi al-Amaythal al-A'rabi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/52
      for:
        - name
        - author
  review:
    status: model-labelled
