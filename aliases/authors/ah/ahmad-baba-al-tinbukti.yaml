id: ahmad-baba-al-tinbukti
name:
  ar: أحمد بابا التنبكتي
  en: Ahmad Baba al-Tinbukti
  translit: Aḥmad Bābā al-Tinbuktī
born: 963
died: 1036
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
  - historian
regions:
  - west-africa
  - morocco
aliases:
  known-as:
    - أحمد بابا
    - التنبكتي
  full:
    - أحمد بابا بن أحمد بن أحمد بن عمر
  kunya:
    - أبو العباس
  nisba:
    - التنبكتي
    - التكروري
    - السوداني
    - المالكي
  exonym:
    - Ahmad Baba of Timbuktu
ids:
  shamela: 2783
  openiti: 1036AhmadBaba
  wikidata: Q2827500
  viaf: "34500768"
  lc: n88242660
  tdv: ahmed-baba-et-tinbukti
sources:
  - work: kahhala
    at: 1/145
    for:
      - born
      - school
    says:
      died: 1032
  - work: hadiyya
    at: 1/155
    for:
      - born
      - school
    says:
      died: 1032
  - work: tdv
    at: ahmed-baba-et-tinbukti
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
