id: said-abu-bakr-al-tunisi
name:
  ar: سعيد أبو بكر التونسي
  en: Sa'id Abu Bakr al-Tunisi
  translit: Saʻīd Abū Bakr al-Tūnisī
born: 1317
died: 1367
prominence: 1
fields:
  - poet
regions:
  - ifriqiya
sources:
  - work: kahhala
    at: 4/221
    for:
      - name
      - born
      - died
review:
  status: model-labelled
