id: yahya-ibn-jarir-al-takriti
name:
  ar: يحيى بن جرير التكريتي
  en: Yahya ibn Jarir al-Takriti
  translit: Yaḥyá ibn Jarīr al-Takrītī
died: after 472
prominence: 2
tradition: christian
fields:
  - physician
regions:
  - iraq
aliases:
  full:
    - يحيى بن جرير
  kunya:
    - أبو نصر
sources:
  - work: kahhala
    at: 13/189
    for:
      - name
    says:
      died: alive in 472
  - work: hadiyya
    at: 2/519
    for:
      - name
    says:
      died: about 472
review:
  status: model-labelled
