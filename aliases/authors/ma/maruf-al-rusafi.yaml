id: maruf-al-rusafi
name:
  ar: معروف الرصافي
  en: Ma'ruf al-Rusafi
  translit: Maʻrūf al-Ruṣāfī
born: 1292
died: 1364
prominence: 3
fields:
  - poet
regions:
  - iraq
ids:
  openiti: 1364MacrufRusafi
sources:
  - work: kahhala
    at: 12/306
    for:
      - name
      - born
      - died
review:
  status: model-labelled
