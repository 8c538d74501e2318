id: namiq-kamal
name:
  ar: نامق كمال
  en: Namiq Kamal
  translit: Nāmiq Kamāl
born: 1256
died: 1306
prominence: 3
regions:
  - anatolia
aliases:
  regional:
    - Namık Kemal
review:
  status: model-labelled
