id: najm-al-din-al-marjani
name:
  ar: نجم الدين المرجاني
  en: Najm al-Din al-Marjani
  translit: Najm al-Dīn al-Marjānī
born: 760
died: 827
prominence: 1
school: shafii
fields:
  - grammarian
regions:
  - hijaz
aliases:
  full:
    - محمد بن أبي بكر بن علي
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 9/115
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/189
    for:
      - name
    says:
      died: 837
review:
  status: model-labelled
