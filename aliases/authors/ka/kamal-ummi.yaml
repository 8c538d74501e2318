id: kamal-ummi
name:
  ar: كمال أمي
  en: Kamal Ummi
  translit: Kamāl Ummī
died: 880
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Kemal Ümmî
ids:
  tdv: kemal-ummi
sources:
  - work: tdv
    at: kemal-ummi
    for:
      - name
      - died
review:
  status: model-labelled
