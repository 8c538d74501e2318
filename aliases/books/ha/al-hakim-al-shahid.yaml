- id: al-kafi-al-hakim-al-shahid
  name:
    ar: الكافي في فروع الحنفية
    en: al-Kafi fi Furu al-Hanafiyya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - الكافي
    popular-name:
      - المختصر الكافي
  relations:
    abridgement-of:
      - al-asl
  note: "Shamela has no separate copy, but has a commentary on it: al-Sarakhsi's al-Mabsut."
  sources:
    - work: kashf
      at: 2/1378
      for:
        - name
        - author
    - work: kahhala
      at: 11/185
      for:
        - author
  review:
    status: model-labelled
