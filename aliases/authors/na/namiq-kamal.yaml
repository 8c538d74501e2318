id: namiq-kamal
name:
  ar: نامق كمال
  en: Namiq Kamal
  translit: Nāmiq Kamāl
born: 1256
died: 1306
prominence: 3
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Namık Kemal
ids:
  tdv: namik-kemal
sources:
  - work: tdv
    at: namik-kemal
    for:
      - name
review:
  status: model-labelled
