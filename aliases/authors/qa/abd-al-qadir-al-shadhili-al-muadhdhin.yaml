id: abd-al-qadir-al-shadhili-al-muadhdhin
name:
  ar: عبد القادر الشاذلي المؤذن
  en: Abd al-Qadir al-Shadhili al-Mu'adhdhin
  translit: ʻAbd al-Qādir al-Shādhilī al-Muʼadhdhin
died: about 935
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - عبد القادر بن محمد بن أحمد
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 5/298
    for:
      - name
    says:
      died: 935
  - work: hadiyya
    at: 1/598
    for:
      - name
      - died
review:
  status: model-labelled
