- id: tahrir-al-maqal-fima-yahill-wa-yahrum
  name:
    ar: تحرير المقال فيما يحل ويحرم من بيت المال
    en: Tahrir al-Maqal fima Yahill wa-Yahrum min Bayt al-Mal
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/202
      for:
        - name
        - author
    - work: kashf
      at: 1/357
      for:
        - name
        - author
  review:
    status: model-labelled
