id: muhammad-ibn-said-al-qurayzi
name:
  ar: محمد بن سعيد القريظي
  en: Muhammad ibn Sa'id al-Qurayzi
born: 497
died: about 576
prominence: 1
fields:
  - traditionist
regions:
  - yemen
aliases:
  full:
    - محمد بن سعيد بن معن
  nisba:
    - القريظي
    - اللحجي
sources:
  - work: kahhala
    at: 10/40
    for:
      - name
    says:
      died: 576
  - work: hadiyya
    at: 2/99
    for:
      - name
      - born
    says:
      died: 576
review:
  status: model-labelled
