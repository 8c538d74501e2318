id: alwan-al-shirazi
name:
  ar: ألوان الشيرازي
  en: Alwan al-Shirazi
died: after 829
prominence: 1
fields:
  - poet
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Elvân-ı Şîrâzî
ids:
  tdv: elvan-i-sirazi
sources:
  - work: tdv
    at: elvan-i-sirazi
    for:
      - name
review:
  status: model-labelled
