id: ali-mahmud-taha
name:
  ar: علي محمود طه
  en: Ali Mahmud Taha
  translit: ʻAlī Maḥmūd Ṭaha
died: 1369
prominence: 2
fields:
  - poet
regions:
  - egypt
ids:
  openiti: 1368CaliMahmudTaha
sources:
  - work: openiti
    at: 1368CaliMahmudTaha
    for:
      - name
review:
  status: model-labelled
