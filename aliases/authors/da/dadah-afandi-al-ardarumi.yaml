id: dadah-afandi-al-ardarumi
name:
  ar: دده أفندي الأرضرومي
  en: Dadah Afandi al-Ardarumi
  translit: Dadah Afandī al-Arḍarūmī
died: 1146 or 1147
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - محمد بن مصطفى بن حبيب
  kunya:
    - أبو المكارم
  laqab:
    - زين الدين
  regional:
    - Dede Mehmed Efendi
ids:
  tdv: dede-mehmed-efendi
sources:
  - work: kahhala
    at: 9/298
    for:
      - name
    says:
      died: 1146
  - work: kahhala
    at: 12/26
    for:
      - name
    says:
      died: 1146
  - work: hadiyya
    at: 2/321
    for:
      - name
    says:
      died: 1146
  - work: tdv
    at: dede-mehmed-efendi
    for:
      - name
    says:
      died: 1147
review:
  status: model-labelled
