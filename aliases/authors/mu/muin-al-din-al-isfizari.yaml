id: muin-al-din-al-isfizari
name:
  ar: معين الدين الإسفزاري
  en: Mu'in al-Din al-Isfizari
  translit: Muʻīn al-Dīn al-Isfizārī
died: 915 or 899
prominence: 2
fields:
  - historian
regions:
  - khurasan
aliases:
  ism:
    - محمد
  nisba:
    - الزمجي
    - الهروي
ids:
  tdv: muinuddin-i-isfizari
sources:
  - work: tdv
    at: muinuddin-i-isfizari
    for:
      - name
    says:
      died: 899
  - work: kahhala
    at: 10/200
    for:
      - name
    says:
      died: 915
  - work: hadiyya
    at: 2/225
    for:
      - name
    says:
      died: 915
review:
  status: model-labelled
