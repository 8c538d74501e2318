id: qara-bash-wali
name:
  ar: قره باش ولي
  en: Qara Bash Wali
died: 1097
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  known-as:
    - علي الأطول
  nisba:
    - القسطموني
    - الرومي
    - الخلوتي
  regional:
    - Karabaş Velî
sources:
  - work: kahhala
    at: 7/39
    for:
      - name
      - died
  - work: hadiyya
    at: 1/762
    for:
      - name
    says:
      died: after 1097
review:
  status: model-labelled
