- id: al-adab-wa-fununuhu
  name:
    ar: الأدب وفنونه
    en: al-Adab wa-Fununuhu
  genres:
    - literature
  prominence: 2
  aliases:
    full-title:
      - الأدب وفنونه دراسة ونقد
  editions:
    - shamela: 8501
      publisher: دار الفكر العربي
      volumes: 1
  review:
    status: model-labelled
