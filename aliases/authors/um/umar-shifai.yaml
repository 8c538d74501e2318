id: umar-shifai
name:
  ar: عمر شفائي
  en: Umar Shifa'i
  translit: ʻUmar Shifāʼī
died: 1155 or 1159
prominence: 2
fields:
  - physician
regions:
  - anatolia
aliases:
  full:
    - عمر بن حسن
  nisba:
    - السينوبي
  regional:
    - Ömer Şifâî
ids:
  tdv: omer-sifai-efendi
sources:
  - work: kahhala
    at: 7/281
    for:
      - name
    says:
      died: 1159
  - work: hadiyya
    at: 1/798
    for:
      - name
    says:
      died: 1159
  - work: tdv
    at: omer-sifai-efendi
    for:
      - name
    says:
      died: 1155
review:
  status: model-labelled
