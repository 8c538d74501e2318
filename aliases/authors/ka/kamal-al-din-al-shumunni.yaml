id: kamal-al-din-al-shumunni
name:
  ar: كمال الدين الشمني
  en: Kamal al-Din al-Shumunni
  translit: Kamāl al-Dīn al-Shumunnī
died: 821
prominence: 2
school: maliki
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن حسن
  nisba:
    - التميمي
    - الإسكندري
ids:
  openiti: 0821AbuShamilShumuni
sources:
  - work: kahhala
    at: 9/219
    for:
      - name
      - died
  - work: kahhala
    at: 11/208
    for:
      - name
      - died
  - work: hadiyya
    at: 2/183
    for:
      - name
      - died
  - work: openiti
    at: 0821AbuShamilShumuni
    for:
      - name
      - died
review:
  status: model-labelled
