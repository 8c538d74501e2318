id: maruf-al-rusafi
name:
  ar: معروف الرصافي
  en: Ma'ruf al-Rusafi
  translit: Maʻrūf al-Ruṣāfī
died: 1364
prominence: 3
regions:
  - iraq
ids:
  openiti: 1364MacrufRusafi
review:
  status: model-labelled
