id: hayrati-al-wardari
name:
  ar: حيرتي الوارداري
  en: Hayrati al-Wardari
  translit: Ḥayratī al-Wārdārī
died: 941
prominence: 2
fields:
  - poet
regions:
  - europe
aliases:
  ism:
    - محمد
  regional:
    - Hayretî
ids:
  tdv: hayreti
sources:
  - work: hadiyya
    at: 2/235
    for:
      - name
      - died
  - work: tdv
    at: hayreti
    for:
      - name
      - died
review:
  status: model-labelled
